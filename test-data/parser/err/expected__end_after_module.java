module m {}
class C {}
