class C {
    void m() {
        record R(int a) {}
    }
}
