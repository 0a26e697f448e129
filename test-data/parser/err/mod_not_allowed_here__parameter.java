class C {
    void m(static int a) {}
}
