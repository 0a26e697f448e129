class C {
    void m() {
        permits a = 1;
    }
}
