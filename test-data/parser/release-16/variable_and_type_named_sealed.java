class C { void m() { sealed sealed; } }
