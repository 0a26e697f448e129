class C {
    Object o = a instanceof final static B b;
}
