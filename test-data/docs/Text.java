class Text {
    /**/
    int f1;

    /***/
    int f2;

    /*** a **/
    int f3;

    /** a
     *   b
     */
    int f4;

    /**
     *   a
     *  b
     **  c
    
     */
    int f5;

    /** caf\u00e9, \\u0041, \uD83D\uDE00 and \u007b@code é}. */
    int f6;

    /**
     * @@a
     * @* b *@/ {@@c @@
     */
    int f7;

    /**
     * An open {
     * @since 1
     */
    int f8;

    /** One. Two. Three */
    int f9;

    /** No.break! Or? Here */
    int f10;

    /** Up to <p> here */
    int f11;

    /** a<p>b */
    int f12;

    /** {@code a} <h2>b</h2> */
    int f13;

    /** {@summary a. b} c */
    int f14;

    /** {@return a. b} c */
    int f15;
}
