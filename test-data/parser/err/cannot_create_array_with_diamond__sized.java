class C {
    Object o = new A<>[1];
}
