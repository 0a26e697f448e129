public class Example {
    public static void main(String[] args) {
        int limit = 5;
        boolean done = false;
        retrial (!done) (limit) {
            System.out.print(done + " ");
        }
    }
}
