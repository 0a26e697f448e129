class C<T extends A<B<T>>> {
    A<B<D>> a;
    A<B<D<E>>> b;
    A<B<D<E<F>>>>[] c;
    <U extends A<U>> void m() { A<B<D>> d = (A<B<D>>) new A<B<D>>(); e = f >> g >>> h; }
    boolean n = a instanceof A<B<?>> == b, p = a instanceof A<?>> b;
}
