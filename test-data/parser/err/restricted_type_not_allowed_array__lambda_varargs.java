class C {
    Object o = (var... a) -> 1;
}
