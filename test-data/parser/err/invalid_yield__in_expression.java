class C {
    Object o = yield(1);
}
