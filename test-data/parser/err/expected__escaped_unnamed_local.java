class C {
    void m() {
        int \uuu005f;
    }
}
