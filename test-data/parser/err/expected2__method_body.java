class C {
    void m() int x;
}
