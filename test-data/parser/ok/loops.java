class C { void m() {
    while (a) b();
    do a(); while (b);
    for (;;) ;
    for (i = 0, j++, f(); i < n; i++, new A()) {}
    for (final int i = 0; i < n; ) {}
    for (A<B> a = b; a < c; ) {}
    for (final Map.Entry<K, V>[] e : a ? b : c) {}
} }
