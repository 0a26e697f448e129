class C { boolean a = b instanceof A<B<?>>>= c, d = b instanceof A<?>>= c; }
