class C {
    Object o = 0x1p1024;
}
