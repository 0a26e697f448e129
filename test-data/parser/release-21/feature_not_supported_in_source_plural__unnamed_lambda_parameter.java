class C {
    Object o = _ -> 1;
}
