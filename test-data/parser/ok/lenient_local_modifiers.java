class C { void m() {
    final static class L {} abstract interface I {} @A public enum E {} @interface N {}
    final static int a; @A private int b;
} }
