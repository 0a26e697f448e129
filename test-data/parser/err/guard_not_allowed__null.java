class C {
    Object o = switch (a) { case null when b -> 1; };
}
