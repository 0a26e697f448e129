class module { when when; open open; record.A a; sealed.B b; var.D d; non n; }
class when { void m() { record.A a; sealed.B b; yield.D d; var.E e; module module; } }
