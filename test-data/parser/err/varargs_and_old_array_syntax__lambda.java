class C {
    Object o = (int... a[]) -> 1;
}
