enum E { A b; }
