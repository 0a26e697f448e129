class Tags {
    /** {@code a{b}} {@literal  <c>} {@docRoot} {@inheritDoc} {@inheritDoc A} {@custom a {@code b}} */
    int f1;

    /** {@link A} {@linkplain A#b(int, C) d <i>{@code e}</i> {f}} {@link} */
    int f2;

    /** {@index a} {@index "a b" c} {@systemProperty a.b} {@value} {@value A} {@value %x #B} {@value "a b" C#D} */
    int f3;

    /**
     * {@snippet lang=java id="a" :
     *   if (a) { b(); }
     * } {@snippet file='A.java'}
     */
    int f4;

    /**
     * @param a b
     * @param <T> c
     * @return d
     * @throws E f
     * @exception G
     * @deprecated h
     * @apiNote i
     */
    int f5;

    /**
     * @see "a"
     * @see <a href="b">c</a>
     * @see D#e f
     * @since 1
     * @version 2
     * @author G
     * @hidden
     * @spec https://example.com/a B
     */
    int f6;

    /**
     * @serial a
     * @serialData b
     * @serialField c int[] d
     * @uses E f
     * @provides G
     */
    int f7;

    /** {@link a.} {@docRoot a} {@index} {@value #a b} {@snippet : a} {@1} {@systemProperty a-b} */
    int f8;

    /**
     * {@link A never closed
     * @see B
     */
    int f9;

    /**
     * {@code never closed
     * @see B
     */
    int f10;

    /**
     * @param
     * @param <T a
     * @see 1
     * @see "a" b
     * @throws A#b
     * @spec a
     * @1
     * @throws }
     */
    int f11;

    /**
     * @code a
     * @since lost
     */
    int f12;
}
