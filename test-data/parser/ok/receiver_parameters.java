class C<T> {
    void a(C<T> this) {}
    void b(@A C<@B T> this, int x, int... y) {}
    class Inner {
        Inner(@A C<T> C.this) {}
        Inner(p.C<T> p.C.this, int x) {}
        void c(@A C<T>.@B Inner this) {}
    }
}
