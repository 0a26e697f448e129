class C {
    void m() {
        enum E {}
    }
}
