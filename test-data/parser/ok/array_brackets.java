class C {
    int[] a[], b;
    int m()[] { return null; }
    int[] n(int p[], int[] q[][], int[]... r)[][] throws E { return null; }
    void o() { for (int row[] : rows) {} f((int x[]) -> x); }
}
