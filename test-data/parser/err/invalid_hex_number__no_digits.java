class C {
    Object o = 0x;
}
