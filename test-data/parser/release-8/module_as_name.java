import module.A;
class module { module module; }
