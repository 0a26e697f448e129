class sealed { permits a; }
