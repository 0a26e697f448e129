enum A {}
enum B { , }
enum C { ; }
enum D { ,; }
enum E { X, }
enum F { X, Y,; }
enum G { X;; }
