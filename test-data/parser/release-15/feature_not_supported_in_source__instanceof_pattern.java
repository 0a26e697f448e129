class C {
    Object o = a instanceof B b;
}
