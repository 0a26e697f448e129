class C {
    void m() {
        while (a) record R() {}
    }
}
