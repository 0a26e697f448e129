class C { void m() {
    class A {}
    final class B<T> {}
    abstract class D {}
    strictfp class E {}
    @N class F {}
    interface I {}
    enum G { X }
    record R(int x) {}
    record S<T>(T t) {}
    final record U() {}
} }
