class C { void m() {
    switch (a) { case 1 -> {} case 2: default: default: }
    switch (a) { case A a, B b, 1, null -> {} case f(1), x = 1 -> {} }
    x = switch (a) {};
} }
