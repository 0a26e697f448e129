enum record {}
