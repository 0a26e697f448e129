class C {
	String s = """ 	
		a  
		 b		
		 c  
		d\
		""";
}
