record R() { <T> R {} }
