class C {
    void m() {
        try (open()) {}
    }
}
