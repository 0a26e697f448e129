class C {
    int = 1;
}
