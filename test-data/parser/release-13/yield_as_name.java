class yield {
    yield yield(yield a) { yield(); yield(1, 2); yield = yield(a); }
}
