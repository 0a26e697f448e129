class C { void m() {
    yield = 1; yield += 1; yield++; yield--; yield[0] = 1; yield.x();
    yield: for (;;) continue yield;
} }
