class C {
    void m() {
        x = a[] + 1;
    }
}
