class C {
    void m() {
        switch (a) { case var b -> {} }
    }
}
