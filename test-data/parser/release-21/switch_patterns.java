class C {
    void m() {
        switch (a) { case R(int b) when b > 0 -> {} case S s -> {} case null, default -> {} }
    }
}
