class C {
    Object o = (int... a, int b) -> 1;
}
