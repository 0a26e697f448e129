class C {
    int a @A [], b @B [] @D [];
    int @A [] c @B [] [] = {};
    void m(int p @A [], int @B [] q @D []) { int d @A [] = {}; }
}
