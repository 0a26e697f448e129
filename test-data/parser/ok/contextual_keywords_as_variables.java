class C {
    int var, yield, record, sealed, permits, when, module, open, non, to, with;
    void m(int record) {
        var var = 1;
        record = 1; record.x(); record++; record[0] = 1;
        sealed = non-sealed; sealed.x(); permits++;
        var = 2; var.x(); var[0]++;
        record: sealed: var: for (;;) break record;
    }
}
