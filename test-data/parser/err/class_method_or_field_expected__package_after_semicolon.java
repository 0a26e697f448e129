;package p;
