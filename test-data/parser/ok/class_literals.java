class C { Object[] all = {
    A.class, p.A.class, A[].class, p.A[][].class, int.class, int[][].class, void.class, A.class.getName(),
}; void m() { int.class.getName(); A[].class.getName(); void.class.getName(); } }
