class C {
    int enum;
}
