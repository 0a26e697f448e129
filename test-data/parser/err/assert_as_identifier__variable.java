class C {
    int assert;
}
