if a:
 b
  
