class C {
    record a;
}
