record R(R this) {}
