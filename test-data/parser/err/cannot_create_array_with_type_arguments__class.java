class C {
    Object o = new <T> A[1];
}
