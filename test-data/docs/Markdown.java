class Markdown {
    /// A <b> &amp; [List].
    ///   Indented {@code a}
    /// @param b *c*
    int f1;

    /// `a. b` and `{@code c}` go on. ``{@code d}` \{@code e}
    int f2;

    /// First
    ///
    /// second
    int f3;

    /// First
    /// - item {@code a}
    ///
    ///   {@code b}
    ///
    ///       {@code c}
    int f4;

    /// A.
    /// ```
    /// @Override {@code a}
    /// ```
    ///
    ///     @Indented
    /// @since 1
    int f5;

    /// {@link A `}` *b*}
    /// @@c
    int f6;
}
