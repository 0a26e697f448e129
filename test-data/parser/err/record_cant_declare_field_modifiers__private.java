record R(int a, private int b) {}
