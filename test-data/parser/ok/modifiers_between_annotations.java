@A public @B final @C class C {
    static @A private int x;
    void m(@A final @B int p) { final @A int y; @A final int z; }
}
