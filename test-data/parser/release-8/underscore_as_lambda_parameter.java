class C {
    Object o = _ -> _;
}
