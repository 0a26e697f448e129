class C {
    Object o = 1_;
}
