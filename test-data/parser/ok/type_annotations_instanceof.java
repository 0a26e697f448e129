class C { boolean[] all = {
    x instanceof @A B, x instanceof p.@A B, x instanceof @A B @D [], x instanceof @A p.B<?>,
    x instanceof @A B b, x instanceof final @A B<@D ?> b, x instanceof int @A [] b,
}; }
