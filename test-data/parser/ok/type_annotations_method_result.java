class C {
    int @A [] a() { return null; }
    int b() @A [] { return null; }
    int @A [] c() @B [] [] throws E { return null; }
}
