enum E<T> { A }
