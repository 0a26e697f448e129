interface I { try {} finally {} }
