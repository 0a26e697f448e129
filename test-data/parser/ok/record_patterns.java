class C { void m() {
    if (o instanceof R()) {}
    if (o instanceof p.R<A>(A a, final var b, S(int[] c, @N D<?> d))) {}
    switch (o) { case R(S(var a), S()) -> {} case p.R<?>(A<B> a) -> {} }
} }
