@A(1, 2) @B(x = 1, 2) @D({{1}, {}}) @E(x = y -> y) @F(new G())
class C {}
