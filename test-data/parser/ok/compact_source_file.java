import java.util.List;
static final int LIMIT = 1, OTHER[] = {};
String name;
record Point(int x) {}
;
<T> T id(T t) { return t; }
void main() { IO.println(name); }
