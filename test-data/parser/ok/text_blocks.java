class C { String[] all = {
    """
    """,
    """
      indented
        more

      last""",
    """
        closing line sets the margin
    """,
    """
    one " two "" three \""" four \"""",
}; }
