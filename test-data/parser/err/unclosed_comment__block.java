class C {} /* open
