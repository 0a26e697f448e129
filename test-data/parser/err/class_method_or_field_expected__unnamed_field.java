int _ = 1;
