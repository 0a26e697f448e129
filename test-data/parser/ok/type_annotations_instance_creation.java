class C { Object[] all = {
    new @A B(), new p.@A B<@D T>(), new @A Outer.@D Inner() {}, new @A B() {},
    new <@A T> @D B<>(), outer.new @A Inner(), outer.new <T> @A Inner<U>() {},
}; }
