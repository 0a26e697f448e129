record R(final int a) {}
