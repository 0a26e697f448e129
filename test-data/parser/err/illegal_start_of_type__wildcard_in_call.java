class C {
    Object o = this.<?>m();
}
