class C<T {}
