enum E { E() }
