class C { Object a = b + x -> x, c = !() -> {}, d = e == (f) -> f; }
