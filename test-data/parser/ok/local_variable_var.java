class C { void m() {
    var a = 1;
    final @A var b = a;
    for (var i = 0; ; ) {}
    for (var e : all) {}
    try (var r = open()) {}
    f((var x, final @A var y) -> x);
} }
