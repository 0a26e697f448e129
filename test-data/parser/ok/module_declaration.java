import a.Service;
@Deprecated module a.b {
    requires c;
    requires static d.e;
    requires transitive static f;
    exports p;
    exports p.q to m, n.o;
    opens r;
    opens r.s to m, n;
    uses Service;
    provides a.Service with a.One, a.Two;
}
