class C { Object[] all = {
    (int) a, (int) -a, (int) +a, (int) ++a, (int[]) a, (A) a, (p.A<B>[]) a, (A<?>) a, (A & B<D> & E) a,
    (A) (B) a, (A) !a, (A) ~a, (A) 1, (A) "s", (A) null, (A) this, (A) super.a, (A) new B(), (A) int.class, (A) a.b++,
}; }
