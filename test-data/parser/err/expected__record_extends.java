record R() extends A {}
