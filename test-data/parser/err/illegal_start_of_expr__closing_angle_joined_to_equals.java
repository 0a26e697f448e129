class C {
    Object o = a instanceof A<B<?>>== b;
}
