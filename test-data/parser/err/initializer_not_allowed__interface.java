interface I { {} }
