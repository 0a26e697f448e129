module m { provides a.B; }
