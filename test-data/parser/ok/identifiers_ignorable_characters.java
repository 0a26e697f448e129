cl\u200bass C { int a\u00adb, c\u0000d, e\uDB40\uDC01f; }
