class C<@A T, @A @B U extends @D E & p.@F G> extends @A H<@B T> implements @A I, p.@B J {
    void m() throws @A E, p.@B F, @A Outer.Inner {}
}
interface K extends @A I {}
