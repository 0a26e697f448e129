class C {
    Object o = "\u004𝟏";
}
