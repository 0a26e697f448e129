class C {
    Object o = """
\q""";
}
