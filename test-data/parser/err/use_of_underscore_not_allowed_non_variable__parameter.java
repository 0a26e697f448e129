class C {
    void m(int _) {}
}
