class C { Object[] all = {
    A<B>::m, p.A<B, D>::new, A<?>[]::new, A<B>.D<E>::m, A<B>.D::new, A<B<D<E>>>::m, A<? extends int[]>::<F>m,
}; }
