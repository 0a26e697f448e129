clas C {}
