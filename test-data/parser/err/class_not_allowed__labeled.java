class C {
    void m() {
        l: interface I {}
    }
}
