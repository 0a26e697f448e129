non-sealed @interface A {}
