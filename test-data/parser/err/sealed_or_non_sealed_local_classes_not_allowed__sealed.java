class C {
    void m() {
        sealed class L {}
    }
}
