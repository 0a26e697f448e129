class C {
    Object o = 0b2;
}
