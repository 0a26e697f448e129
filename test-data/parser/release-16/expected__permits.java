class C permits D {}
