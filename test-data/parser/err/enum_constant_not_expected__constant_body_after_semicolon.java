enum E { ; A() {} }
