class C {}
import a.B;
