class C {
    void m() {
        if (a) enum E {}
    }
}
