class C {
    void m() {
        try {} finally {} catch (E e) {}
    }
}
