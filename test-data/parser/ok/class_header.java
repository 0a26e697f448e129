public final strictfp class A<T, U extends B & C<T>> extends D<T>.E<U> implements F, g.H<U> {}
abstract class Empty {}
