@Deprecated @a.b.Owner("x")
package a.b.c;
