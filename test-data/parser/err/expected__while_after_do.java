class C {
    void m() {
        do {} (a);
    }
}
