enum E implements I, J {
    @A ONE, TWO(), THREE(1, "s"), FOUR {}, @A @B(1) FIVE(2) { void m() {} };
    E(Object... arguments) {}
    static int count;
}
