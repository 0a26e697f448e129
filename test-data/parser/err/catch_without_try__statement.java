class C {
    void m() {
        catch (E e) {}
    }
}
