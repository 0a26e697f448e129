class C {
    void m() {
        non-sealed class L {}
    }
}
