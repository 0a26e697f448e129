class C {
    void m() {
        for (final static int a : b) {}
    }
}
