class C {
    Object o = '\400';
}
