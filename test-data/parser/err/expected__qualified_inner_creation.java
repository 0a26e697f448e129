class C {
    Object o = a.new b.C();
}
