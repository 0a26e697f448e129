@interface A { {} }
