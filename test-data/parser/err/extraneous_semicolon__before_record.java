import a.b;;
record R() {}
