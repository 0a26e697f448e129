class C {
    Object o = -(2147483648);
}
