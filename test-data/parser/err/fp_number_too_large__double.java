class C {
    Object o = 1e309;
}
