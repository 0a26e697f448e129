class C {
    void m() {
        switch (a) { case var(int b) -> {} }
    }
}
