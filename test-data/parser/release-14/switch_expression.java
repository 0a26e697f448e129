class C {
    Object o = switch (a) { case 1, 2 -> 3; default -> { yield 4; } };
}
