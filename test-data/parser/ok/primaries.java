class C { Object[] all = {
    this, C.this, p.C.this.a, super.a, C.super.a, super.m(), p.I.super.m(1),
    a.b.c, a[0][1].b, m().n()[0], (a).b, "s".length(), ((a)),
}; }
