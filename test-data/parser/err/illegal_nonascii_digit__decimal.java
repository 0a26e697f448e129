class C {
    Object o = 1٣;
}
