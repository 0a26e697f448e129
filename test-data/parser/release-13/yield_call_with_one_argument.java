class C {
    void m() {
        yield(1);
    }
}
