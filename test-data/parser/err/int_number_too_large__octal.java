class C {
    Object o = 040000000000;
}
