class C {
    void m() {
        if (a) class L {}
    }
}
