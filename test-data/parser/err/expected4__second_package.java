package a;
package b;
