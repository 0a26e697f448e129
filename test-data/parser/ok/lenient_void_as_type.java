class C { void m(void a) { f((void) a, new A<void>()); } }
