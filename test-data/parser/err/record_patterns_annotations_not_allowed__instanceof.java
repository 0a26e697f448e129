class C {
    Object o = a instanceof @A R();
}
