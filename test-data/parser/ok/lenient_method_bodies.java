class C { void a(); abstract void b() {} C(); int c() default 1; }
interface I { void m() {} }
@interface A<T> extends B { <U> int m(int x) throws E; }
