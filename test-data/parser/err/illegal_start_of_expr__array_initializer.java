class C {
    void m() {
        a = {1};
    }
}
