class C { boolean a; byte b; short c; int d; long e; char f; float g; double h; }
