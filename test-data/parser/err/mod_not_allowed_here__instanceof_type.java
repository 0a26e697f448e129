class C {
    Object o = a instanceof final B;
}
