public package p;
