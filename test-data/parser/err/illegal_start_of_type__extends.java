class C extends {}
