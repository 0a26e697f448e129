class C {
    Object o = (@A a) - b;
}
