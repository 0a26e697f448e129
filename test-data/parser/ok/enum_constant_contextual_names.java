enum E { record, sealed, var, yield(1), permits {}, when, module; record R() {} }
