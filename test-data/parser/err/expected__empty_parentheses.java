class C {
    void m() {
        f((), 1);
    }
}
