enum E { A; private m() {} }
