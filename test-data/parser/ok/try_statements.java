class C { void m() {
    try {} finally {}
    try { a(); } catch (E e) {} catch (final F | g.H | I e) {} finally { b(); }
} }
