class C {
    Object o = (var a, b) -> 1;
}
