class C {
    Object o = new int[1] {1};
}
