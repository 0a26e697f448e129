enum E { record y; }
