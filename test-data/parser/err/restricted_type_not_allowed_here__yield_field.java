class C {
    yield a;
}
