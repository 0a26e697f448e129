class C { void m() {
    assert a;
    assert a ? b : c : "message";
    synchronized (this) { n(); }
} }
