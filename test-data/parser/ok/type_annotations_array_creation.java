class C { Object[] all = {
    new @A int[1],
    new @A int @B [1] @D [2] @E [] [],
    new int [1] [2] @A [],
    new p.@A Q @B [] @D [] {},
    new @A List<?> [] @B [] {{}},
}; }
