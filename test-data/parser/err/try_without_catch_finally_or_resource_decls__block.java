class C {
    void m() {
        try {}
    }
}
