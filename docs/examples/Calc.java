public class Calc {
    public static void main(String[] args) {
        int x = 3;
        System.out.println(calc { 2 ^ x - 1 });
        System.out.println(calc { -(x + 1) ^ 2 / 010 });
    }
}
