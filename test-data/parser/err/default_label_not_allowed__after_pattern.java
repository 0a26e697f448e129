class C {
    Object o = switch (a) { case B b, default -> 1; };
}
