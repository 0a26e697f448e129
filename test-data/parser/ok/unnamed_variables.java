class C { void m() {
    int _ = 1, _ = 2;
    var _ = 3;
    for (int _ = 0; ; ) {}
    for (A _ : all) {}
    try (var _ = open(); R _ = open()) {} catch (E _) {}
    f(_ -> 1, (_) -> 1, (_, _) -> 2, (int _, A _) -> 3, (var _) -> 4);
} }
