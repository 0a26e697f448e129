class C {
    var a = 1;
}
