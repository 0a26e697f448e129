class C {
    void a(int @A ... x) {}
    void b(@A String @B [] @D ... x) {}
    void c(List<T> [] @A @B ... x) {}
    void d(p.@A Q @B ... x) {}
    F f = (String @A ... x) -> x;
}
