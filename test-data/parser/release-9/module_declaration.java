open module m { requires transitive a; }
