class C { sealed enum E {} non-sealed enum F {} sealed public void m() {} }
