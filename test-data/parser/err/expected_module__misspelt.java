open modul m {}
