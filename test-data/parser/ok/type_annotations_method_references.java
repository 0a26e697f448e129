class C { Object[] all = {
    @A B::m, @A B::new, @A p.B::m, @A List<@D T>::size, List<@D T>::size,
    B::<@A T>m, int @A []::new, @A B @D [] @E []::new, @A int[]::clone,
}; }
