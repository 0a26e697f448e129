class C {
    void m() {
        <T>m();
    }
}
