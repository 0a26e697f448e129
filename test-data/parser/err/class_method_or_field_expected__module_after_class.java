class C {}
module m {}
