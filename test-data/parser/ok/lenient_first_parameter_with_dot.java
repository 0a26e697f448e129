record R(A a.b) {
    static Object o = (A a.b, C c) -> 1;
}
