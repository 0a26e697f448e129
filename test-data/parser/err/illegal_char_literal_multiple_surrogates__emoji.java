class C {
    Object o = '😀';
}
