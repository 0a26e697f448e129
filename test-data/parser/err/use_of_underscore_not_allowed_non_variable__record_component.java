record R(int _) {}
