enum E { A, void m() {} }
