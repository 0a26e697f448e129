class C {
    int a, _;
}
