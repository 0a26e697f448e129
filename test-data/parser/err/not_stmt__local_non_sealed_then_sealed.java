class C {
    void m() {
        non-sealed sealed class L {}
    }
}
