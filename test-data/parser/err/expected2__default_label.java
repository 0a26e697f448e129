class C {
    Object o = switch (a) { default 1; };
}
