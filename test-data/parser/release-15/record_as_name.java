class record {
    record[] a;
    void m(record b) { Object c = new record(); }
}
