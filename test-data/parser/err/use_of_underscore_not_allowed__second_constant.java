interface I { int A = 1, _ = 2; }
