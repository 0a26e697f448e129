enum E { A,
