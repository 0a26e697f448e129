class C {
    void m() {
        try {} catch (static E e) {}
    }
}
