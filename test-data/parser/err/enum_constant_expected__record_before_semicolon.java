enum E { A, record R() {} }
