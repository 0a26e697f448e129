class C {
    void m() {
        var a[] = b;
    }
}
