class C {
    void m() {
        int _ = 1; f(_ -> a instanceof R(_));
    }
}
