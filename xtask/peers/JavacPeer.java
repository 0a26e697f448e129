import com.sun.tools.javac.api.JavacTaskImpl;
import com.sun.tools.javac.api.JavacTrees;
import com.sun.tools.javac.parser.ParserFactory;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.*;
import com.sun.tools.javac.tree.TreeScanner;
import com.sun.tools.javac.util.Log;
import java.net.URI;
import java.nio.CharBuffer;
import java.util.List;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** javac's parser. It records end positions, as jfront does, and retains doc comments only for the `docs` request. */
public final class JavacPeer extends Peer {
    private static final URI SOURCE_URI = URI.create("string:///Main.java");

    private ParserFactory parserFactory;
    private Log log;

    public static void main(String[] args) throws Exception {
        new JavacPeer().serveRequests();
    }

    @Override
    void beginPass() {
        DiagnosticListener<JavaFileObject> noOpListener = _ -> {};
        var task = (JavacTaskImpl) ToolProvider.getSystemJavaCompiler().getTask(null, null, noOpListener,
                List.of("-proc:none"), null, List.of(SimpleJavaFileObject.forSource(SOURCE_URI, "")));
        task.parse();
        JavacTrees.instance(task).setDocCommentTreeTransformer(new JavacTrees.IdentityTransformer());
        parserFactory = ParserFactory.instance(task.getContext());
        log = Log.instance(task.getContext());
    }

    @Override
    boolean parseFile(SourceFile file) {
        log.useSource(SimpleJavaFileObject.forSource(SOURCE_URI, ""));
        log.nerrors = 0;
        boolean isModule = file.path().endsWith("module-info.java");
        var unit = parserFactory.newParser(CharBuffer.wrap(file.chars()), shouldParseDocs, true, false, isModule)
                .parseCompilationUnit();
        tree = unit;
        if (shouldParseDocs) parseDocComments(unit);
        return log.nerrors == 0;
    }

    private static void parseDocComments(JCCompilationUnit unit) {
        new TreeScanner() {
            @Override
            public void scan(JCTree tree) {
                if (tree instanceof JCStatement || tree instanceof JCMethodDecl || tree instanceof JCPackageDecl
                        || tree instanceof JCModuleDecl) {
                    unit.docComments.getCommentTree(tree);
                }
                super.scan(tree);
            }
        }.scan(unit);
    }
}
