class C {
    Object o = 2e-324;
}
