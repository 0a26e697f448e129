class C {
    Object o = (int a, b) -> 1;
}
