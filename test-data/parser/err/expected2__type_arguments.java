class C {
    A<B c;
}
