interface I<T> extends J<T>, k.L {
    int A = 1, B[] = {};
    void m();
    default void n() {}
    static <U> U o() { return null; }
    private void p() {}
    class C {}
    record R() {}
}
