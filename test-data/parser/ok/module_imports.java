import module java.base;
import module m;
import module.a.B;
import module.*;
import module module.module;
import static module.B.c;
class C {}
