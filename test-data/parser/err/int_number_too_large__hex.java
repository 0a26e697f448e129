class C {
    Object o = 0x1_0000_0000;
}
