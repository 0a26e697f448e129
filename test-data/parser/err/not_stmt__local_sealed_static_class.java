class C {
    void m() {
        sealed static class L {}
    }
}
