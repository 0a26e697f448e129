non-sealed class C {}
