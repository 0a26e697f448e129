class C {
    void m() {
        sealed sealed class L {}
    }
}
