class C {
    void m() {
        a.@B c();
        a.@B c.d[0] = 1;
        A<B>[]::new.a();
    }
}
