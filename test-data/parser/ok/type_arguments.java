class C {
    A<?> a;
    A<? extends B, ? super int[]> b;
    p.A<B>.D.E<F[]>[] c;
    void m() { p.A<B>.D<?>[] d; A<int[]> e; A<B>[][] f; }
}
