record R(int a[]) {}
