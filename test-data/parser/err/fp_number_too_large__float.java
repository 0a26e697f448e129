class C {
    Object o = 3.5e38f;
}
