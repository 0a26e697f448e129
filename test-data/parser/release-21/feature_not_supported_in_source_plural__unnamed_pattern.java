class C {
    Object o = a instanceof R(_);
}
