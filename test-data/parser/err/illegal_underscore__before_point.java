class C {
    Object o = 1_.0;
}
