class C {
    void m() {
        yield();
    }
}
