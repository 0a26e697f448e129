class C { void m() { 1 = 2; f() = 3; a + b = c; 1++; --f(); a ? b : c = d; } }
