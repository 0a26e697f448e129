class C {
    Object o = -2147483649;
}
