class C { int $, $1, __, _a, é, 变量, 𝒜, £, ‿, a٣, classy, Null; }
