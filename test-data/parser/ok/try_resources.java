class C { void m() {
    try (R a = open()) {}
    try (final R<T> a = open(); @A R b = a;) {} catch (E e) {} finally {}
    try (a; this.b; c.d.e; f().g; C.this.h; super.i; this; C.this) {}
} }
