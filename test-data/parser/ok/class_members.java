class C {
    static { a(); }
    { b(); }
    private transient volatile int field;
    protected C() throws E, F {}
    public static synchronized native void m();
    abstract <T extends A> T n(final T t, int... rest) throws E;
    static class Nested {}
    interface I {}
    enum En {}
    @interface An {}
}
