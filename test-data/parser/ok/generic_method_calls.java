class C { void m() {
    this.<A>m(); super.<A, B>m(1); p.C.<A<B>>m(); f().<int[]>m().<A>n(); C.super.<A>m();
} }
