class C { void m() { try {} catch (E e[]) {} try (R r[] = a) {} } }
