class C {
    C() { a(); super(); }
}
