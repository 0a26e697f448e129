class C {
    void m() {
        switch (a) { case null, default -> {} }
    }
}
