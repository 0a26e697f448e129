interface I { I() {} }
