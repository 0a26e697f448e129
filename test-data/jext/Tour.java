import java.util.List;
import java.util.TreeMap;

/** Uses each extension in this directory. The templates also declare `result` and `count`, which tests hygiene. */
public class Tour {
    int result = 4;

    public lazy int answer = compute() + result;

    int compute() {
        System.out.println("computing");
        return 38;
    }

    public static void main(String[] args) {
        Tour tour = new Tour();
        System.out.println(tour.getAnswer() + " " + tour.getAnswer());

        int count = 7;
        names: indexed String name at i in (List.of("ann", "bo", "cy")) {
            if (i == 1) continue names;
            System.out.println(i + " " + name + " " + count);
        }

        var data = json {
            "list": [1, -2, 2.5e3, true], // a comment
            "map": { "next": ${count + 1} },
            "text": "say \"hi\"\nand go",
            "void": [[], {}]
        };
        System.out.println(new TreeMap<>(data));
    }
}
