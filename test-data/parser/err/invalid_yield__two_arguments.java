class C {
    void m() {
        yield(1, 2);
    }
}
