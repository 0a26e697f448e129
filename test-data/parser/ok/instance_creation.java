class C { Object[] all = {
    new A(), new a.B<T>(1, 2), new A<>(), new A<>() {}, new A<T>.B<U>(), new A() { int x; }.x,
    outer.new Inner(), outer.new Inner<>(1) {}, new A().new B<T>().new D(),
}; }
