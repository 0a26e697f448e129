class C {
    void m() {
        for (a.b : all) {}
    }
}
