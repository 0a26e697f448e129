package p;
import a.B;;
;class C { ; int x;; void m() { ; ; }; };
interface I { ; }
;
