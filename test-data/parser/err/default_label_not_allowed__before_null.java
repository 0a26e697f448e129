class C {
    void m() {
        switch (a) { case default, null -> {} }
    }
}
