sealed @interface A {}
