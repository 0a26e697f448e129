class C {
    C() { this(1); }
    C(int a) { super(); }
    C(long a) { <T>this(a); }
    C(char a) { <T, U>super(a); }
    C(Outer o) { o.super(); }
    C(byte a) { a.b.<T>super(1); }
    C(short a) { new Outer().super(); }
    C(float a) { make().<T>super(); }
    C(double a) { Outer.this.super(); }
}
