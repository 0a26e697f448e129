record R() { int a; }
