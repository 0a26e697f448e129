class C {
    int @A [] a;
    @A int @B [] [] @D @E [] b;
    List<int @A []> @B [] c;
    void m() { String @A [] @B [] d; int @A [] e; p.Q [] @A [] f; List<T> @A [] g; }
}
