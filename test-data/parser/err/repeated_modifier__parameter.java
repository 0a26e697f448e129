class C {
    void m(final @A final int a) {}
}
