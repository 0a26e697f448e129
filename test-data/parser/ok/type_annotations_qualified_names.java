class C {
    java.lang.@A String a;
    @A Outer.@B @D(1) Middle<T>.@E Inner b;
    Map.@A Entry<@B K, p.@D V> c;
    void m(p.@A Q q) { p.@A Q d; p.Q<T>.@A R[] e; p.@A Q<T> f = null; }
}
