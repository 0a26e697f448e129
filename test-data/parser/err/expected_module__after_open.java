open class C {}
