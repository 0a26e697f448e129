class C {
    Object o = new int[];
}
