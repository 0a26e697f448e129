class C {
    Object o = "\u12";
}
