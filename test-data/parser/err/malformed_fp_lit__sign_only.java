class C {
    Object o = 1.0e+;
}
