class C { Object[] all = {
    a ? b : c ? d : e, a ? b ? c : d : e, a ? b = c : d, a || b ? x -> x : y -> y, a ? (b) : (c) -> d, a ? B::m : D::new,
}; }
