class C {
    void m() {
        static class L {}
    }
}
