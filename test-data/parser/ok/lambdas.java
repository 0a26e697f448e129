class C { Object[] all = {
    () -> {}, () -> 1, a -> a, (a) -> a, (a, b) -> { return a; }, a -> b -> a = b,
    (int a) -> a, (final A a, @N B<D>[] b) -> a, (A... a) -> a, (p.A<?> a) -> a, (@N(1) int[] a) -> a,
}; }
