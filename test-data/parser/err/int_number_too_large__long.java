class C {
    Object o = 9223372036854775808L;
}
