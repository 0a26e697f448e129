record R() { S {} }
