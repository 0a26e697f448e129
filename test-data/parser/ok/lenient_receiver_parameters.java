class C { static void a(int this) {} void b(final C a.b.this) {} }
