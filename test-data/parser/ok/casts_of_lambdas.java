class C { Object[] all = {
    (A) () -> {}, (A) a -> a, (A) (a) -> a, (A & B) (a, b) -> a, (A) (B) _ -> 1, (A<B>) D::m, (A) a -> a + 1,
}; }
