class C {
    Object o = 08;
}
