/** The package. */
@Deprecated /** Not this. */ package a;

/** An import has none. */
import a.B;

/** Not the last. */
/** The class. */
// Plain comments may come between.
public /** Not this. */ class Attachment {
    /** Both fields. */
    int a, /** Not this. */ b;

    /** A block has none. */
    {}

    /** A semicolon has none. */ ;
    int c;

    /// An empty line ends this.

    /// The method,
    /// on two lines.
    void method(/** A parameter has none. */ int parameter) {
        /** A local has none. */
        int local;
        /** The local record. */
        record Local(/** A component has none. */ int component) {
            /** The compact constructor. */
            Local {}
        }
        /** An anonymous class has none. */
        new Object() {
            /** The inner field. */
            int inner;
        };
    }

    enum E {
        /** The constant. */
        CONSTANT {},
        OTHER
    }
}
