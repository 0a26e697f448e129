class C {
    void m() {
        var a = 1, b[] = {};
    }
}
