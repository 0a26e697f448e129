class C { void m() {
    if (o instanceof A _ && o instanceof R(_, var _, int _, S(_))) {}
    switch (o) { case R(_), S(_, A _) -> {} }
} }
