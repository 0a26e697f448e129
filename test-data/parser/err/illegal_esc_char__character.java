class C {
    Object o = '\8';
}
