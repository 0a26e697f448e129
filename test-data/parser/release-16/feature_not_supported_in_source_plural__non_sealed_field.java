class C { non-sealed int x; }
