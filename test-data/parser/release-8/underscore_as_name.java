class _ {
    int _;
    void _(int _) { _ = _._; _: for (;;) break _; }
}
