class C { int x = switch (a) { default:
    yield 1; yield -1; yield +b; yield ++b; yield --b; yield !b; yield ~b; yield yield;
    yield (1); yield (a) + b; yield (int) b; yield (a, b) -> a; yield () -> 1; yield (f(a, b));
    yield (Map<A, B>) b; yield new A(); yield "s"; yield null; yield this; yield super.b; yield int.class;
    yield switch (b) { default -> 1; };
}; }
