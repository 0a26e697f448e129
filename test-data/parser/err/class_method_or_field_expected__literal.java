class C {}
1
