class C {
    int _;
}
