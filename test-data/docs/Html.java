class Html {
    /** <a b c=d e='f' g = "h&amp;{@docRoot}">x</a ><br/> */
    int f1;

    /** &amp; &#12; &#x1F; <!-- a --> <![CDATA[ <b> ]]> <!doctype html> */
    int f2;

    /** a < b & c <1> </ a> <a b="c <!x &#; <!-- d */
    int f3;

    /**
     * <pre>{@code
     *   a
     * }</pre>
     */
    int f4;

    /**
     * <pre> <code>
     * a
     * </code></pre>
     */
    int f5;

    /**
     * <pre>{@code
     * never closed}
     */
    int f6;

    /** <pre>{@link A lost <b> kept}</pre> */
    int f7;
}
