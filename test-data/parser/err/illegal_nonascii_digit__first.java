class C {
    Object o = ٣;
}
