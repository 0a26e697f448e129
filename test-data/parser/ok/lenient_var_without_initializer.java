class C { void m() { var a; var b = null; var c = {1}; } }
