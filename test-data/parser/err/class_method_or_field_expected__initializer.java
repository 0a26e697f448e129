static {}
