class C {
    Object o = p.@A B::m;
}
