record Empty() {}
public record Pair<A, B extends C>(@N A first, List<B>[] second) implements I, J<A> {}
record Rest(int head, @A String @B ... tail) {}
