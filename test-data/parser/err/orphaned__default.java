class C {
    void m() {
        default: a();
    }
}
