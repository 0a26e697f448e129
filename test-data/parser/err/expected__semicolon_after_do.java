class C {
    void m() {
        do {} while (a)
    }
}
