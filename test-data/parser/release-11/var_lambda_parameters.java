class C {
    Object o = (var a, var b) -> a;
}
