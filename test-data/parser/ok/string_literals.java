class C { Object[] all = {
    "", "'", "\b\s\t\n\f\r\"\'\\", "\0\08\400\3777", "é中😀", "\uD83D\uDE00", "\uDC00\uD800",
    "// no /* comment */", "a" + "b" + 'c', true, false, null,
}; }
