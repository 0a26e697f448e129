class C {
    Object o = "a\u000a";
}
