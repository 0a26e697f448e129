class C {
    void f(interface a) {}
}
