class C {
    Object o = switch (a) { default: throw e; };
}
