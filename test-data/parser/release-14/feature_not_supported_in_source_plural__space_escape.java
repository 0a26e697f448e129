class C {
    Object o = "\s";
}
