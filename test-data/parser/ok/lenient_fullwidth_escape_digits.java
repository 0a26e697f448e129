class C { int \u００６１; }
