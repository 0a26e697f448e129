class C {
    void m() {
        switch (a) { case () -> f(); }
    }
}
