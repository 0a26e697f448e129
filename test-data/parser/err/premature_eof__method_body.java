class C { void m() { a();
