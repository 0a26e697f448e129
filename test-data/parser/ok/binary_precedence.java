class C {
    int rising = a || b && c | d ^ e & f == g < h << i + j * k;
    int falling = a % b - c >>> d >= e != f & g ^ h | i && j || k;
    int left = a - b - c / d / e >> f > g <= h;
}
