class C {
    void m(int a, ) {}
}
