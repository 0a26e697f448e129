class C { int m() {
    a: b: while (x) { break; break a; continue; continue b; }
    c: { return; }
    d: ;
    throw new E();
    return 1;
} }
