class C {
    void a;
}
