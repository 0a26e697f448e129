class C {
    void m() {
        f(int x);
    }
}
