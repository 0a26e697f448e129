class C {
    void m() throws E<T> {}
}
