beq x1, zero, .+4094
