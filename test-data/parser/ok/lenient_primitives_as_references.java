class C extends int implements long[] { A<int> a; Object b = (int & A) c; void m() { try {} catch (int e) {} } }
