class C {
    Object o = switch (a) { 1 };
}
