module m { requires static static a; }
