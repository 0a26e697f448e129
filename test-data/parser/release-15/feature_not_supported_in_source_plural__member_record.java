class C {
    record R(int a) {}
}
