class C { void m() { switch (o) {
    case String s -> {}
    case final p.A<?, ? extends B<D>> a -> {}
    case @N int[][] a -> {}
    case p.@N A @N [] a -> {}
    case A _, B<?> _ -> {}
} switch (o) { case A a: break; case B _: default: } } }
