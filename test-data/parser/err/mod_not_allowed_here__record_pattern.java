class C {
    Object o = a instanceof final R();
}
