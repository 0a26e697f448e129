class C {
    Object o = int;
}
