class C { sealed record R() {} }
