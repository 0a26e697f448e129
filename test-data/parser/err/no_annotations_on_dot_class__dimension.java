class C {
    Object o = int @A [].class;
}
