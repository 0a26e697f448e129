class C {}
}
