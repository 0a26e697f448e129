@A(x = ) class C {}
