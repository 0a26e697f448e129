import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BooleanSupplier;

/** Each instance method is a case. It must print what it prints with each use written as a for loop. */
public class Cases {
    public static void main(String[] args) throws Exception {
        Method[] methods = Cases.class.getDeclaredMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName));
        for (Method method : methods) {
            if (method.getModifiers() == 0) {
                System.out.print(method.getName() + ":");
                Object result = method.invoke(new Cases());
                System.out.println(result == null ? "" : " = " + result);
            }
        }
    }

    int n;

    private static <T> T log(T value) {
        System.out.print(" " + value);
        return value;
    }

    private static boolean ask(BooleanSupplier question) {
        return question.getAsBoolean();
    }

    void continues() {
        retrial (true) (4) { if (log(n++) % 2 == 0) continue; log("odd"); }
    }

    void continuesFromCatch() {
        retrial (true) (3) { try { log(1 / n++); } catch (ArithmeticException e) { continue; } log("after"); }
    }

    void ownLabel() {
        own: retrial (true) (5) { for (;;) { if (log(n++) < 2) continue own; break own; } }
    }

    void twoLabels() {
        a: b: retrial (true) (5) { for (;;) { if (log(n++) < 2) continue b; break a; } }
        a: b: retrial (true) (5) { log(n++); break b; }
    }

    void outerLoop() {
        outer: for (int k = 0; k < 4; k++) {
            retrial (true) (3) { if (log(n++) == 1) continue outer; if (n == 7) break outer; }
            log("end");
        }
    }

    void nestedInBody() {
        retrial (true) (2) { retrial (true) (3) { log(n++); } log("outer"); }
    }

    void nestedInLambda() {
        retrial (true) (2) { Runnable inner = () -> { retrial (true) (3) { log(n++); } }; inner.run(); }
    }

    void nestedInCondition() {
        retrial (ask(() -> { retrial (true) (2) { log(n++); } return n < 5; })) (4) { log("body"); }
    }

    void nestedInCount() {
        retrial (true) (switch (n) { default -> { retrial (true) (2) { log(n++); } yield 2; } }) { log("body"); }
    }

    void twoInARow() {
        retrial (true) (2) { log("a"); } retrial (true) (3) { log("b"); }
    }

    void beforeElse() {
        for (; n < 2; n++) if (n == 0) retrial (true) (2) { log("then"); } else log("else");
    }

    String endsInReturn() {
        retrial (true) (2) { return "body"; }
        return "after";
    }

    void endsInThrow() {
        try { retrial (true) (2) { throw new Error("thrown"); } } catch (Error e) { log(e.getMessage()); }
    }

    void endsInBreak() {
        retrial (true) (2) { log(n++); break; }
    }

    int endsInYield() {
        return switch (n) { default -> { retrial (true) (2) { yield 1; } yield 2; } };
    }

    int returnsOrRetries() {
        retrial (true) (3) { try { return 6 / log(n++); } catch (ArithmeticException e) { continue; } }
        return -1;
    }

    void conditionOr() {
        retrial (n < 0 || n < 9) (2) { log(n++); }
    }

    void conditionChoice() {
        retrial (n < 0 ? false : n < 9) (2) { log(n++); }
    }

    void conditionAssignment() {
        boolean x, y = true;
        retrial (x = y) (3) { y = log(n++) < 1; }
    }

    void conditionFalse() {
        retrial (false) (2) { log("never"); }
        log("after");
    }

    void conditionPattern() {
        Object value = "ab";
        retrial (value instanceof String text) (5) { value = log(text).length() < 4 ? text + "c" : n; }
    }

    void conditionWithSideEffect() {
        retrial (log(n++) < 9) (3) { log("body"); }
    }

    void countChoice() {
        retrial (true) (n > 0 ? 1 : 2) { log("body"); }
    }

    void countMask() {
        n = 6;
        retrial (true) (n & 3) { log("body"); }
    }

    void countZeroOrNegative() {
        retrial (log(true)) (0) { log("never"); }
        retrial (log(true)) (-1) { log("never"); }
        log("after");
    }

    void countBoxed() {
        retrial (true) (Integer.valueOf(2)) { log(n++); }
    }

    void countLong() {
        retrial (n < 3) (1L << 40) { log(n++); }
    }

    void countChangedByBody() {
        int times = 2;
        retrial (true) (times) { if (log(n++) < 2) times++; }
    }

    void localNamedLikeTheCounter() {
        int $retrial_counter = 7;
        retrial (true) (2) { log($retrial_counter++); }
    }

    void localNamedLikeTheKeyword() {
        int retrial = 3;
        retrial (retrial > 0) (retrial) { log(retrial--); }
    }

    void fieldsNamedLikeBoth() {
        new Object() {
            int $retrial_counter = 7, retrial = 2;

            { retrial (true) (retrial) { log($retrial_counter++); } }
        };
    }
}
