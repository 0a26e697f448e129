\u0063lass \u0043 {
    i\u006et \uuuu0061b\u0063, \uD835\uDC9C, a\u0031;
    Object o = n\u0075ll, t = \u0074rue;
    n\u006fn\u002dse\u0061led class D {}
    r\u0065cord R() {}
    void m() { v\u0061r \u005f = 1; }
}
