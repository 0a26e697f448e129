class C {
    Object o = f(a b);
}
