class C { Object[] all = {
    (@A int) x, (@A B) x, (p.@A B) x, (@A(1) B<@D T>) x, (@p.A(k = (1)) B) x,
    (B @A []) x, (@A int @D [] []) x, (@A B & @D E) x,
}; }
