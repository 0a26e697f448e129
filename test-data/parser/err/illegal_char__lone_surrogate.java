class C {
    int \uD800;
}
