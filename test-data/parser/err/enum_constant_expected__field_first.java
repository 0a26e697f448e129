enum E { int x; }
