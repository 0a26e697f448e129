class C {
    Object o = @A b.c;
}
