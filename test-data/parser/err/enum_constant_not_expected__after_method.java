enum E { A; void m() {} B(1); }
