class C {
    // ends here\u000aint a;
    \u002f\u002a block \u002a\u002f int\u0020b;
    /* ends here *\u002f int c; // \\u000a int not;
    /\u002f line\u000dint d;
}
