class C {
    int a;
}
