class C {
    void m() {
        for (;; -a) {}
    }
}
