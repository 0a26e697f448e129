interface I { private void m() {} }
