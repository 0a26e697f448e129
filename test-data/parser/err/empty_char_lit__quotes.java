class C {
    Object o = '';
}
