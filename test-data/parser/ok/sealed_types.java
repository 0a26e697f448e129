public sealed interface S<T> extends I permits A, b.B {}
sealed abstract class A extends Z implements S permits C {}
non-sealed class C extends A {
    sealed static class D {}
    non-sealed @N interface E {}
    sealed @N private class F {}
    static non-sealed strictfp class G {}
}
