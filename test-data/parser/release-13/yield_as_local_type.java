class C {
    void m() {
        yield a;
    }
}
