class C {
    void m() {
        switch (a) { case B b -> {} }
    }
}
