import a.B;;
module m {}
