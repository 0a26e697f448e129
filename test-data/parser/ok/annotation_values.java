@Marker @Empty() @Single(1 + 2) @a.b.Pairs(x = 1, y = "s")
@Arrays(a = {}, b = {,}, c = {1,}, d = {@N, @N(x = {1})})
@Conditional(a ? b : c) @Equal(a == b) @Braces({A.class, int[].class})
class C {}
