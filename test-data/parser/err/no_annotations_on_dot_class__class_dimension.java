class C {
    Object o = B @A [].class;
}
