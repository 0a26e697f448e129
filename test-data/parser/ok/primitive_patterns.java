class C { void m() {
    if (x instanceof int || x instanceof byte b && b > 0) {}
    switch (x) { case int i when i > 0 -> {} case long _ -> {} case 1L, 2f, true -> {} }
} }
