class C {
    Object o = 0b_1;
}
