class C { void m() {
    a = b = c; (a) = 1; a.b[0] = x -> x;
    a += b -= c *= d /= e %= f;
    a &= b |= c ^= d <<= e >>= f >>>= g;
} }
