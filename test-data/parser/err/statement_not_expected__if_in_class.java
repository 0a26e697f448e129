class C {
    if (a) { b(); }
}
