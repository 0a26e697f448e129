class C \u007b
    \u0040A A\u003cB<D\u003e\u003e a\u003b
    void m\u0028int\u002e.\u002e x\u0029 { a >\u003e>\u003d 1; a\u002b+; f(y \u002d> y, A:\u003am); }
\u007d
