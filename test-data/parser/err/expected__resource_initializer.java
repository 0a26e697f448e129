class C {
    void m() {
        try (R r) {}
    }
}
