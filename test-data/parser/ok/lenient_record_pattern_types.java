class C { boolean b = a instanceof int(var x) || a instanceof A[](var x); }
