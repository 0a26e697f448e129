package app;

class Service {
    private int attempts;

    boolean isUp() {
        return attempts == 3;
    }

    int start() {
        return ++attempts;
    }
}
