class C {
    void m() {
        switch (a) { case 1: while (b) case 2: }
    }
}
