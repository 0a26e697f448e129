class C extends A<?> { Object a = new A<?>(), c = new A<B>[1]; }
