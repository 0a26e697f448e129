class C {
    Object o = (, b) -> c;
}
