record R() { {} }
