class C {
    Object o = '
';
}
