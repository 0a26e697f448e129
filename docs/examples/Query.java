import java.math.BigDecimal;

public class Query {
    public static void main(String[] args) {
        System.out.println(query { message: test\ value AND (a: 1 OR NOT b: >=2) });
        System.out.println(query { path: /\/var\/.*\.log/ name: o'bri?n* });
        System.out.println(query { -"two words" or day: ["2026-01-01" TO "2026-12-31"] });
    }
}

/** The condition tree that a query expands to. An omitted field name or range bound is null. */
sealed interface Condition {
    record And(Condition left, Condition right) implements Condition {}

    record Or(Condition left, Condition right) implements Condition {}

    record Not(Condition condition) implements Condition {}

    record Match(String field, String text) implements Condition {}

    record Regexp(String field, String pattern) implements Condition {}

    record Wildcard(String field, String pattern) implements Condition {}

    record NumberRange(String field, BigDecimal from, boolean withFrom, BigDecimal to, boolean withTo)
            implements Condition {}

    record TimeRange(String field, String from, boolean withFrom, String to, boolean withTo) implements Condition {}
}
