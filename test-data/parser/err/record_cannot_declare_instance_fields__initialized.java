record R() { private final int a = 1, b; }
