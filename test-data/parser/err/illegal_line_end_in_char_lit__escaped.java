class C {
    Object o = '\u000a';
}
