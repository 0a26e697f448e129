class C {
    void m() {
        if (a) }
    }
}
