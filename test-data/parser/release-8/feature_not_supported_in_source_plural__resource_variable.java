class C {
    void m() {
        try (a) {}
    }
}
