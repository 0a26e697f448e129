record R(int x) {
    static int count;
    static {}
    @A public R { check(x); }
    R() { this(0); }
    public int x() { return x; }
    record Inner<T>(T t) { Inner {} }
}
