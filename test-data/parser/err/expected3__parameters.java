class C {
    void m(int a int b) {}
}
