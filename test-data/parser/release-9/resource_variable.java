class C {
    void m() {
        try (a; this.b) {}
    }
}
