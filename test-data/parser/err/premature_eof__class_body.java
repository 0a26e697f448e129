class C {
