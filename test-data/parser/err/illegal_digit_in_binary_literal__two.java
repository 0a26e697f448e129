class C {
    Object o = 0b102;
}
