class C {
    int goto;
}
