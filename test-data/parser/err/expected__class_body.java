class C extends A, B {}
