class _ {}
