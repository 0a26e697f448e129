record R() {}
