@A({1 2}) class C {}
