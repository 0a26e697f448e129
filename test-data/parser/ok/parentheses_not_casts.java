class C { Object[] all = {
    (a) - b, (a) + b, (a)++, (a.b)[0], (a & b), (a & b) - c, (a < b), (a[0]) * b, (a) < b, (a) instanceof B,
    (int.class), (a[].class), (a < b ? c : d), (a < b >> c), (int[]::new), (A<B>::m),
}; }
