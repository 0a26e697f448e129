class C {
    void m() {
        sealed interface L {}
    }
}
