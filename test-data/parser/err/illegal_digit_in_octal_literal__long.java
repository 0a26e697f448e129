class C {
    Object o = 01_79L;
}
