class C {
    Object o = new A<>() {};
}
