class C {
    void m() {
        for (a = 1 : all) {}
    }
}
