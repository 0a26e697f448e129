package a.enum;
