class C {
    A<> a;
}
