/** open
class C {}
