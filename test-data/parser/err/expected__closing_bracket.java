class C {
    Object o = a[1;
}
