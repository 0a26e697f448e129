class C {
    Object o = 0_;
}
