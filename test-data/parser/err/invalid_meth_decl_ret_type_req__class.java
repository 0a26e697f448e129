class C {
    m() {}
}
