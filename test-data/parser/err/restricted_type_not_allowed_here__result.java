class C {
    var m() {}
}
