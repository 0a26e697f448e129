class C {
    Object o = a.<T>b;
}
