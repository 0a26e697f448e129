package p;
import a.B;
import a.b.*;
import static a.B.c;
import static a.B.*;
class C {}
