class C {
    Object o = f(a, );
}
