public @interface A {
    int value();
    String[] names() default {"a", "b",};
    int odd()[] default {};
    Class<?> type() default void.class;
    B nested() default @B(1);
    int CONSTANT = 1;
    enum E {}
}
@ /* apart */ interface B {}
