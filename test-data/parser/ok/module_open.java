open module m {}
