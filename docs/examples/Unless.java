public class Unless {
    public static void main(String[] args) {
        for (Object value : new Object[] {"four", 5}) {
            unless (value instanceof String text) {
                System.out.println(value + " is no text");
                continue;
            }
            System.out.println(text + " has " + text.length() + " letters");
        }
    }
}
