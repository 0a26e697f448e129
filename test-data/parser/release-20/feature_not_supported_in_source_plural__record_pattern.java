class C {
    Object o = a instanceof R(int b);
}
