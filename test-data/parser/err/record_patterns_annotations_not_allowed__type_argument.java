class C {
    Object o = a instanceof R<@A T>();
}
