class C {
    int[] a = {}, b = {,}, c = {1}, d = {1, 2,};
    int[][] e = {{}, {1}, null, new int[] {,}};
}
