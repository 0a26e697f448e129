import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.DefaultErrorHandlingPolicies;
import org.eclipse.jdt.internal.compiler.batch.CompilationUnit;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileConstants;
import org.eclipse.jdt.internal.compiler.impl.CompilerOptions;
import org.eclipse.jdt.internal.compiler.parser.Parser;
import org.eclipse.jdt.internal.compiler.problem.DefaultProblemFactory;
import org.eclipse.jdt.internal.compiler.problem.ProblemReporter;

/** Eclipse's parser at source level 17, with method bodies and without doc comment trees. */
public final class EcjPeer extends Peer {
    private Parser parser;

    public static void main(String[] args) throws Exception {
        new EcjPeer().serveRequests();
    }

    @Override
    void beginPass() {
        var options = new CompilerOptions();
        options.sourceLevel = options.originalSourceLevel = ClassFileConstants.JDK17;
        options.complianceLevel = options.originalComplianceLevel = ClassFileConstants.JDK17;
        options.targetJDK = ClassFileConstants.JDK17;
        var policy = DefaultErrorHandlingPolicies.proceedWithAllProblems();
        parser = new Parser(new ProblemReporter(policy, options, new DefaultProblemFactory()), false);
    }

    @Override
    boolean parseFile(SourceFile file) {
        var unit = new CompilationUnit(file.chars(), file.path().toString(), null);
        var result = new CompilationResult(unit, 0, 1, 100);
        tree = parser.parse(unit, result);
        return !result.hasErrors();
    }
}
