class C { void m() {
    for (@A int @B [] row : rows) {}
    try (@A p.@B R r = open()) {} catch (@A E | @B F | p.@D G e) {}
    this.<@A T>m();
} }
