class C {}
 not # Java
