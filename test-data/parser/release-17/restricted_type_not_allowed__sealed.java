class sealed {}
