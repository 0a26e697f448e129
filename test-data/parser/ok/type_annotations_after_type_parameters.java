class C {
    <T> @A T a() { return null; }
    @A public <@B T> @D @E List<T>[] b() { return null; }
    <T> @A void c() {}
}
