class C {
    int \u200ba;
}
