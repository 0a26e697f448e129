class C {
    void m(C a.b) {}
}
