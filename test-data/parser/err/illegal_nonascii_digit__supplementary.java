class C {
    Object o = 1𝟏;
}
