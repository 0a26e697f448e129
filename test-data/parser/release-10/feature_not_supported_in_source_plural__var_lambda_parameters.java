class C {
    Object o = (var a) -> a;
}
