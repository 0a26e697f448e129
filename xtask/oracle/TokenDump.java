import com.sun.tools.javac.parser.Tokens.Token;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Converts javac's tokens to the format of `jfront parse --dump-tokens --format json`. */
final class TokenDump {
    static List<Map<String, Object>> dumpTokens(JavacOracle.Source source, List<Token> tokens) {
        return tokens.stream().map(token -> dumpToken(source, token)).toList();
    }

    private static Map<String, Object> dumpToken(JavacOracle.Source source, Token token) {
        var fields = JavacOracle.Dump.createFields("kind", token.kind.name().toLowerCase(Locale.ROOT),
                "start", source.toByteOffset(token.pos), "end", source.toByteOffset(token.endPos));
        switch (token.kind) {
            case IDENTIFIER -> fields.put("name", token.name().toString());
            case CHARLITERAL, STRINGLITERAL -> JavacOracle.Dump.putLiteralValue(fields, token.stringVal());
            case INTLITERAL, LONGLITERAL, FLOATLITERAL, DOUBLELITERAL -> {
                fields.put("radix", token.radix());
                fields.put("digits", token.stringVal());
            }
            default -> {}
        }
        return fields;
    }
}
