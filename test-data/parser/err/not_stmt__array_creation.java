class C {
    void m() {
        new int[1];
    }
}
