class C { void m() { x = this(1); f(super(), a.super()); } }
