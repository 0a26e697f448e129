class C {
    @A private int a, b = 1, c[], d[][] = {};
    void m() {
        final List<String>[] e = null, f[];
        for (int i = 0, j[] = {}; ; ) {}
    }
}
