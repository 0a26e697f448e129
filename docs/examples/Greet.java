public class Greet {
    public static void main(String[] args) {
        greet { HELLO world }
    }
}
