class C {
    void m() {
        switch (a) { default when b -> {} }
    }
}
