@interface A { int[] a() default {1; }
