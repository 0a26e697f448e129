class C {
    Object o = """
        a\s\
        """;
}
