class C { Object a = int::new, b = this::new, c = f()::new; }
