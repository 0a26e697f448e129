class C {
    Object o = '\uD83D\uDE00';
}
