import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

/** A `cargo xtask bench` worker for another Java parser. xtask/src/bench/worker.rs documents the protocol. */
abstract class Peer {
    /** A file, decoded before any timing starts. */
    record SourceFile(Path path, char[] chars) {}

    /** The most recent tree. Storing it prevents the JIT from eliminating its construction. */
    Object tree;

    /** Whether `parseFile` must also parse every doc comment. */
    boolean shouldParseDocs;

    /** Parses `file` into `tree`, and returns true if it has no error. */
    abstract boolean parseFile(SourceFile file);

    /** Creates a compiler for one pass over the files. This is not timed. */
    abstract void beginPass();

    final void serveRequests() throws IOException {
        var input = new Scanner(System.in, StandardCharsets.UTF_8);
        var files = new ArrayList<SourceFile>();
        for (String line; !(line = input.nextLine()).isEmpty(); ) {
            files.add(new SourceFile(Path.of(line), Files.readString(Path.of(line)).toCharArray()));
        }
        while (input.hasNextLine()) {
            String request = input.nextLine();
            shouldParseDocs = request.equals("docs");
            beginPass();
            System.out.println(switch (request) {
                case "parse", "docs" -> timePass(files);
                case "rejected" -> findRejectedIndices(files);
                default -> throw new IllegalArgumentException("unknown request " + request);
            });
        }
    }

    private long timePass(List<SourceFile> files) {
        long start = System.nanoTime();
        for (SourceFile file : files) {
            if (!parseFile(file)) throw new IllegalStateException("rejected " + file.path());
        }
        return System.nanoTime() - start;
    }

    private String findRejectedIndices(List<SourceFile> files) {
        var indices = new StringJoiner(" ");
        for (int i = 0; i < files.size(); i++) {
            if (isAccepted(files.get(i))) continue;
            indices.add(Integer.toString(i));
            // After an error, ECJ's parser fails to report some errors in later files.
            beginPass();
        }
        return indices.toString();
    }

    private boolean isAccepted(SourceFile file) {
        try {
            return parseFile(file);
        } catch (RuntimeException | AssertionError | StackOverflowError _) {
            return false;
        }
    }
}
