class C {
    void m() {
        switch (a) { case 1, default: }
    }
}
