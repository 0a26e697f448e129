class C {
    void m() {
        try {} catch (var e) {}
    }
}
