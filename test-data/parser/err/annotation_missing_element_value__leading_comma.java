@A({, 1}) class C {}
