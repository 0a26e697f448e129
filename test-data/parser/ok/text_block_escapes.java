class C { String text = """
    joined \
    line\s
    tab\t newline\n  octal\040
    backslash\\
    \u0020 escaped space\u000a    escaped line end
    \
    """; }
