class C {
    Object o = 1e-46f;
}
