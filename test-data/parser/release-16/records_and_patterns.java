record R(int a) {
    boolean m(Object b) { enum E {} interface I {} return b instanceof R c; }
}
