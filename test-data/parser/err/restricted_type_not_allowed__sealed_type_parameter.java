class C<sealed> {}
