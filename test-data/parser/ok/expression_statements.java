class C { void m() {
    a++; --a; m(); new A(); a.new B(); new A() {}.m(); (a).m(); ((A) a).b = 1; "s".m(); a[0][1]--; new int[1].clone();
} }
