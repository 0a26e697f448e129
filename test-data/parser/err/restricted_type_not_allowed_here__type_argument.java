class C {
    A<var> a;
}
