class C { C(int x) { if (x < 0) throw e; this.x = x; super(x); done(); } }
