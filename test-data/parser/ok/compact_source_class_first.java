class Helper {}
@A private List<String>[] names() throws E { return null; }
