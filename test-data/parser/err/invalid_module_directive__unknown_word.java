module m { require a; }
