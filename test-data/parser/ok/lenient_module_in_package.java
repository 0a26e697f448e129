package p;
module m {}
