class C {
    void m() {
        var a = 1; for (var b : c) {}
    }
}
