class	C{ // CRint a; // CRLF
int b; // LF
}
