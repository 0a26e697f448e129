sealed class C permits @A D {}
