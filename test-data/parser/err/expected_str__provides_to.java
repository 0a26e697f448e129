module m { provides a.B to c.D; }
