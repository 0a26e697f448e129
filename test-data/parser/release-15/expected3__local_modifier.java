class C {
    void m() {
        abstract int a;
    }
}
