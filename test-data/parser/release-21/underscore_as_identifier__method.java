class C {
    void _() {}
}
