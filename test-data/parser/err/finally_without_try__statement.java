class C {
    void m() {
        finally {}
    }
}
