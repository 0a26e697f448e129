class C {
    +
}
