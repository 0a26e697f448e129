sealed class C {}
