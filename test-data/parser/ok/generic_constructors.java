class C {
    <T> C(T t) {}
    public <T extends A, U> C(T t, U u) throws E {}
    Object a = new <String>C("s"), b = outer.new <A, B>Inner<D>(1);
}
