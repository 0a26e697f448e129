class C { void m() {
    switch (a) {}
    switch (a) {
        case 1: case 2, 3: int x; f(); break;
        default: { g(); }
        case b ? 4 : 5: class L {}
        case (6):
    }
} }
