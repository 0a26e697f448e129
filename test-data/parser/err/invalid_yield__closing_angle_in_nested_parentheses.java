class C { int x = switch (a) { default:
    yield (a < b ? new int[] { f(c > d), 2 } : e);
}; }
