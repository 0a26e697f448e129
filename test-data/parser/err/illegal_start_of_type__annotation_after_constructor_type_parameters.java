class C {
    <T> @A C() {}
}
