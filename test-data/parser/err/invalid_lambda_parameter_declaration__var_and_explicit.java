class C {
    Object o = (var a, int b) -> 1;
}
