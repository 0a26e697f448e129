class C {
    void m() {
        record a = null;
    }
}
