class C {
    void m() {
        case 1: a();
    }
}
