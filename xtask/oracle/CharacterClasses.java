import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Prints the JDK's character classes, one per line: a name, then its code points as hexadecimal
 * {@code FIRST-LAST} ranges. The class {@code digit_N} contains the digits whose value is N.
 */
public class CharacterClasses {
    public static void main(String[] args) {
        printClass("assigned", Character::isDefined);
        printClass("identifier_start", Character::isJavaIdentifierStart);
        printClass("identifier_part", Character::isJavaIdentifierPart);
        printClass("identifier_ignorable", Character::isIdentifierIgnorable);
        printClass("whitespace", Character::isWhitespace);
        IntStream.range(0, Character.MAX_RADIX)
                .forEach(value -> printClass(
                        "digit_" + value, codePoint -> Character.digit(codePoint, Character.MAX_RADIX) == value));
    }

    private static void printClass(String name, IntPredicate isMember) {
        var members = new BitSet();
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT).filter(isMember).forEach(members::set);
        var line = new StringBuilder(name);
        for (int first = members.nextSetBit(0); first >= 0; ) {
            int end = members.nextClearBit(first);
            line.append(" %X-%X".formatted(first, end - 1));
            first = members.nextSetBit(end);
        }
        System.out.print(line.append('\n'));
    }
}
