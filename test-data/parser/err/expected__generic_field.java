class C {
    <T> int a;
}
