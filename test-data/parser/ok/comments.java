/**/ /***/ /* /* // */ class /** doc */ C { // /* line
    /// markdown
    /// more
    int a = 1 /* between */ / /**/ 2;
    /** @deprecated */ void m() {}
} // no line end follows