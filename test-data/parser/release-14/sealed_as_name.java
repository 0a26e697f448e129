class sealed {
    sealed a;
    permits m(sealed b) { sealed c = non-sealed; }
}
class permits {}
