package app;

public class Main {
    public static void main(String[] args) {
        Service service = new Service();
        retrial (!service.isUp()) (5) {
            int attempt = service.start();
            System.out.print(attempt + " ");
        }
    }
}
