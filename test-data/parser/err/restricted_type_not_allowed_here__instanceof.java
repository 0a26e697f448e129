class C {
    Object o = a instanceof var b;
}
