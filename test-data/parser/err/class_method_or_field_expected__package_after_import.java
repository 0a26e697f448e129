import a.B;
package p;
