record permits() {}
