class C {
    int this;
}
