class C {
    void m() {
        switch (a) { default -> if (b) c(); }
    }
}
