// C:\users
class C {}
