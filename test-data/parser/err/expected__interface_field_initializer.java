interface I { int A; }
