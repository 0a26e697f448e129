class C {
    Object o = A<B>.class;
}
