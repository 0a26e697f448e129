class C {
    int \u00g1;
}
