class C {
    Object o = switch (a) { default -> b; }.c;
}
