class C {
    void m() {
        for (;;) final A b;
    }
}
