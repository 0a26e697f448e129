class C {} /*/
