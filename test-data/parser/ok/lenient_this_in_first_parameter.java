class C {
    void m(@this A.this a) {}
}
