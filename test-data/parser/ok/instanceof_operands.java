class C { boolean[] all = {
    a instanceof B, a instanceof p.B<?>[], a instanceof int[], a instanceof B b, a instanceof final B b,
    a + b instanceof B == c, a instanceof B ? c : d, a instanceof B<D> b && c, a instanceof B instanceof D, a < b instanceof D,
}; }
