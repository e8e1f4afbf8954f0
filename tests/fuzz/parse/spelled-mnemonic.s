setleeq sp
