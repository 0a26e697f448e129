modul m {}
