non-sealed interface I permits D {}
