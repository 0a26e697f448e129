sealed sealed class C {}
