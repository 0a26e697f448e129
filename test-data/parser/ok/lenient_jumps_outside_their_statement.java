class C { { break; continue nowhere; yield 1; return 1; } }
