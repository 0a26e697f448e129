import a.B;;
import a.C;
