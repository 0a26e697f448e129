module m {
