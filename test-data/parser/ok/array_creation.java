class C { Object[] all = {
    new int[1], new int[1][2][][], new a.B[n + 1][], new List<?>[0],
    new int[] {1}, new String[][] {{"a"}}, new int[] {1}[0], new int[1].length, (new int[1])[0],
}; }
