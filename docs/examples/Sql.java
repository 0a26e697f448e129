import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Needs the H2 database on the class path. */
public class Sql {
    public static void main(String[] args) throws SQLException {
        try (Connection db = DriverManager.getConnection("jdbc:h2:mem:")) {
            db.createStatement().execute("CREATE TABLE people (name VARCHAR, age INT)");
            db.createStatement().execute("INSERT INTO people VALUES ('Ann', 31), ('O''Brien', 45), ('Bo', 17)");

            print(sql (db) { SELECT * FROM people WHERE NOT (age < 18 OR name = 'Cy') ORDER BY age DESC LIMIT 5; }.executeQuery());
            for (String name : new String[] {"O'Brien", "x' OR 'a' = 'a"}) {
                print(sql (db) { SELECT name, age FROM people WHERE name = ${name} AND age > 18; }.executeQuery());
            }
        }
    }

    static void print(ResultSet rows) throws SQLException {
        StringBuilder found = new StringBuilder("found:");
        while (rows.next()) {
            found.append(" " + rows.getString("name") + " (" + rows.getInt("age") + ")");
        }
        System.out.println(found);
    }
}
