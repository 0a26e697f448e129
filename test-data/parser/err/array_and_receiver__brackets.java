class C {
    void m(C this[]) {}
}
