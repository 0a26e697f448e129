enum E<> { A }
