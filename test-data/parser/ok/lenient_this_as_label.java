class C {
    void m() {
        this: a();
    }
}
