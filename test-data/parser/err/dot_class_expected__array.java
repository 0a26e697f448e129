class C {
    Object o = A[];
}
