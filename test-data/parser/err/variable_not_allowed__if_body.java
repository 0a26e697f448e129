class C {
    void m() {
        if (a) int b = 1;
    }
}
