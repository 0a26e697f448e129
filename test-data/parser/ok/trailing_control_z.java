class C {}
