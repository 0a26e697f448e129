sealed interface I permits C {}
non-sealed class C implements I {}
