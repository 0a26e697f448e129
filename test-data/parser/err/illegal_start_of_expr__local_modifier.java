class C {
    void m() {
        public int a;
    }
}
