record R(int... a, int b) {}
