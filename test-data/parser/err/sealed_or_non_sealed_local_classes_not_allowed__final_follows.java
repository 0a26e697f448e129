class C {
    void m() {
        sealed final class L {}
    }
}
