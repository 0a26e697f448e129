class C {
    Object o = 1._0;
}
