class C {
    void m() {
        switch (a) { case B(var.D d) -> {} }
    }
}
