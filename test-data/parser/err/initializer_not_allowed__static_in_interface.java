interface I { static {} }
