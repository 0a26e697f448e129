class C {
    void m() {
        a -> b;
    }
}
