public public class C {}
