enum E { ; A }
