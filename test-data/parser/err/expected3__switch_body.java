class C {
    void m() {
        switch (a) { f(); }
    }
}
