class C {
    void m() {
        for (var a = 1, b = 2; ; ) {}
    }
}
