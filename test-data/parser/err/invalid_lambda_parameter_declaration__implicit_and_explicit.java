class C {
    Object o = (a, int b) -> 1;
}
