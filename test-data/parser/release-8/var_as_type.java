class var<var> {
    var var;
    var m(var a) { var[] b = {}, c; var d = (var) a; f((var e, int g) -> e); }
}
