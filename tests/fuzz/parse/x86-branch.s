jne $-126
