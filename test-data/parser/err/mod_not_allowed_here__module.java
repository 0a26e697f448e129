public module m {}
