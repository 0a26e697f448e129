package p;;
import a.B;
