class C {
    Object o = 'ab';
}
