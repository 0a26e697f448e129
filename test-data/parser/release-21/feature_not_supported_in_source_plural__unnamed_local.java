class C {
    void m() {
        int _ = 1;
    }
}
