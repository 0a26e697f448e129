import com.sun.tools.javac.api.JavacTaskImpl;
import com.sun.tools.javac.api.JavacTrees;
import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.parser.ScannerFactory;
import com.sun.tools.javac.parser.Tokens.Token;
import com.sun.tools.javac.parser.Tokens.TokenKind;
import com.sun.tools.javac.tree.JCTree.JCCompilationUnit;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Log;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.tools.*;

/** Reuses one javac instance for many files, since creating one takes longer than parsing a typical file. */
final class JavacSession {
    /** javac's log retains every tree, so a compiler is replaced after this many files. */
    private static final int FILES_PER_COMPILER = 100;

    private final javax.tools.JavaCompiler tool = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager fileManager = tool.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    private final List<Diagnostic<?>> errors = new ArrayList<>();
    private final List<String> options;
    private Context context;
    private int remainingFileCount;

    JavacSession(String release) {
        options = List.of("-proc:none", "-source", release, "-Xlint:-options", "-XDallowStringFolding=false");
    }

    JCCompilationUnit parseFile(JavaFileObject source) {
        beginFile();
        return JavaCompiler.instance(context).parse(source);
    }

    /** Returns the tokens of `source`, excluding EOF. Throws if it has a lexical error. */
    List<Token> scanFile(JavacOracle.Source source) {
        beginFile();
        Log.instance(context).useSource(source);
        var scanner = ScannerFactory.instance(context).newScanner(source.text, false);
        var tokens = new ArrayList<Token>();
        for (scanner.nextToken(); scanner.token().kind != TokenKind.EOF; scanner.nextToken()) {
            if (scanner.token().kind == TokenKind.ERROR) throw new IllegalArgumentException("lexical error");
            tokens.add(scanner.token());
        }
        if (!errors.isEmpty()) throw new IllegalArgumentException("lexical error");
        return tokens;
    }

    /** Returns the errors in the most recently parsed file. */
    List<Diagnostic<?>> getErrors() {
        return errors;
    }

    JavacTrees getTrees() {
        return JavacTrees.instance(context);
    }

    /** Forces a new compiler for the next file. An exception can leave the current one in an invalid state. */
    void discardCompiler() {
        remainingFileCount = 0;
    }

    private void beginFile() {
        if (remainingFileCount == 0) {
            context = createCompiler();
            remainingFileCount = FILES_PER_COMPILER;
        }
        remainingFileCount--;
        errors.clear();
        // Reset the count, so that javac's limit of 100 errors applies per file.
        Log.instance(context).nerrors = 0;
    }

    private Context createCompiler() {
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
        };
        var emptySource = SimpleJavaFileObject.forSource(URI.create("string:///Empty.java"), "");
        var task = (JavacTaskImpl) tool.getTask(null, fileManager, listener, options, null, List.of(emptySource));
        // A task's first parse applies the options, and enables end positions and doc comments.
        task.parse();
        return task.getContext();
    }
}
