class C {
    int[] a = {1, 2;
}
