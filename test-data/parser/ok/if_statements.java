class C { void m() {
    if (a) ;
    if (a) b(); else c();
    if (a) if (b) c(); else d();
    if (a) {} else if (b) {} else if (c) {} else {}
    if (a) while (b) if (c) d(); else e(); else f();
} }
