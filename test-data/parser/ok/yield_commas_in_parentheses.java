class C { int x = switch (a) { default:
    yield (new boolean[] { a < b, c });
    yield (new int[] { f(a < b), 2 });
    yield (Map<List<List<A>>, B>) b;
    yield (A.<B, C>f());
    yield (Map<A, B> a, C c) -> a;
}; }
