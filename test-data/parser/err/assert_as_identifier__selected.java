class C {
    Object o = a.assert;
}
