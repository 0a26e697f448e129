class C { int[] all = { +a, -a, ~a, !a, ++a, --a, a++, a--, -a++, a+++b, a---b, - - a, !~a, a++--, ++a[0].b }; }
