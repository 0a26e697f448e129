class C {
    Object o = new <T, U> A[] {};
}
