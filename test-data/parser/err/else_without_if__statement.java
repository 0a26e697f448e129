class C {
    void m() {
        else a();
    }
}
