class C {
    void m() {
        yield(new int[] {1, 2});
    }
}
