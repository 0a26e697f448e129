class C {
    void m() {
        switch (a) { default -> {} }
    }
}
