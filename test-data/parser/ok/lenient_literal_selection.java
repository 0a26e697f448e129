class C { Object a = null.b, c = 1[0], d = 'c'.e(); }
