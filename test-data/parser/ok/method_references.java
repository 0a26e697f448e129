class C { Object[] all = {
    a::m, a.b::m, this::m, super::m, C.super::m, f()::m, "s"::m, new A()::m, a[0]::m, (a)::m,
    A::new, A::<B>new, A::<B, D>m, super::<B>m, int[]::new, p.A[][]::new, A[]::clone,
}; }
