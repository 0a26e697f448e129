class C { void m() {
    f(a < b, c > d);
    f(a < b, c > (d));
    x = a < b >> c;
    x = a.b < c.d[0] || e > f;
    x = i < j ? k : l;
    a<b> c;
    a<b, c>.d<e> f;
} }
