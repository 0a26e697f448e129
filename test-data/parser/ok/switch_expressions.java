class C {
    int a = switch (x) { case 1, 2 -> 3; case 4 -> { yield 5; } case null -> throw e; default -> y -> y; };
    int b = switch (x) { case 1: case 2: yield 3; case null, default: f(); yield 4; };
    int c = -switch (x) { default -> 1; } + (int) switch (y) { default -> 2; };
}
