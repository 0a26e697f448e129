import a.B
class C {}
