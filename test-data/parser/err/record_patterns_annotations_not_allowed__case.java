class C {
    void m() {
        switch (a) { case @A R(int b) -> {} }
    }
}
