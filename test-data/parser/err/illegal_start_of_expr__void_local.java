class C {
    void m() {
        void a;
    }
}
