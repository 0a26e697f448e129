class C {
    void m(int a, C this) {}
}
