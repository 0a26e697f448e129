private static abstract final class C {
    public private native int a;
    default transient void m() {}
    volatile C() {}
    final enum E {}
}
