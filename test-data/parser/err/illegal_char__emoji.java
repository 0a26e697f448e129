class C {
    int 😀;
}
