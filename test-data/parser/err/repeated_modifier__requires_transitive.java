module m { requires transitive transitive a; }
