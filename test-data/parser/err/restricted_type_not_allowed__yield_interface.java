interface yield {}
