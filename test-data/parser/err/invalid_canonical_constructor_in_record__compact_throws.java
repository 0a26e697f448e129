record R() { R throws E {} }
