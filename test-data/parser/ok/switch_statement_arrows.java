class C { void m() { switch (a) {
    case A -> f();
    case B, p.E.D -> { g(); }
    case (E) -> x = y -> y;
    case 'a' + 1, -1, (int) F -> throw e;
    case b ? G : H -> i++;
    case null, default -> {}
} } }
