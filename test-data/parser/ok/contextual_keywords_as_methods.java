class C {
    void record() { record(); }
    int sealed() { sealed(); var(); when(); }
    void yield() { this.yield(); Thread.yield(); f(C::yield); }
}
