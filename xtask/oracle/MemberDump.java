import com.sun.tools.javac.code.Flags;
import com.sun.tools.javac.tree.JCTree;
import com.sun.tools.javac.tree.JCTree.*;
import com.sun.tools.javac.tree.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lists the top-level classes and the members of every class in a tree, even if the file has syntax errors. */
final class MemberDump extends TreeScanner {
    private final JavacOracle.Source source;
    private final JCCompilationUnit unit;
    private final List<Map<String, Object>> members = new ArrayList<>();

    private MemberDump(JavacOracle.Source source, JCCompilationUnit unit) {
        this.source = source;
        this.unit = unit;
    }

    static List<Map<String, Object>> dumpMembers(JavacOracle.Source source, JCCompilationUnit unit) {
        var dump = new MemberDump(source, unit);
        unit.defs.forEach(dump::addMember);
        dump.scan(unit);
        return dump.members;
    }

    @Override
    public void visitClassDef(JCClassDecl tree) {
        tree.defs.forEach(this::addMember);
        super.visitClassDef(tree);
    }

    /** Members under an erroneous node count as recovered. */
    @Override
    public void visitErroneous(JCErroneous tree) {
        scan(tree.errs);
    }

    private void addMember(JCTree member) {
        CharSequence name = switch (member) {
            case JCClassDecl type when !JavacOracle.Dump.hasFlag(type.mods, Flags.IMPLICIT_CLASS) -> type.name;
            case JCMethodDecl method -> method.name;
            case JCVariableDecl field -> field.name;
            case JCBlock _ -> "";
            case null, default -> null;
        };
        if (name == null) return;
        int start = member.getStartPosition(), end = member.getEndPosition(unit.endPositions);
        if (start < 0 || end <= start) return;
        members.add(JavacOracle.Dump.createFields("kind", JavacOracle.Dump.getKindName(member), "name", name.toString(),
                "start", source.toByteOffset(start), "end", source.toByteOffset(end)));
    }
}
