class C {
    Object o = f().this;
}
