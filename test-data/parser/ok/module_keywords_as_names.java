open module open.module {
    requires transitive;
    requires transitive.a;
    requires transitive transitive;
    requires static transitive;
    requires requires;
    exports to to to, to;
    opens opens;
    uses uses.with;
    provides with with with;
}
