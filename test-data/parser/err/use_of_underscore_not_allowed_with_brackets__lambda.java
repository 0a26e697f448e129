class C {
    Object o = (int _[]) -> 1;
}
