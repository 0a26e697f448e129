class C {
    void m() {
        l: A b;
    }
}
