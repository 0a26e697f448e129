class C {
    void m() {
        _: for (;;) {}
    }
}
