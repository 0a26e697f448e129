class C { int x = switch (a) { default:
    yield (new Map<List<A>, B>());
}; }
