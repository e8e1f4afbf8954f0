format: 1
target: {name: t, encoder: none}
instructions:
  I: {size: $(010 + 1)}
# expect 4:15: error: leading zero is ambiguous
