class C { void m() { switch (o) {
    case A a when a.b() && c -> {}
    case A a when (b) -> {}
    case A a when b -> {}
    case A when when when -> {}
    case R() when any(x -> x) -> {}
    case A _, R(_) when b instanceof B c -> {}
    case A a when a < b ? c : d -> {}
} switch (o) { case A a when b: } } }
