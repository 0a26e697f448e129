class C {
    void m() {
        try (a; new R()) {}
    }
}
