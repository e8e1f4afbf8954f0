format: 1
target: {name: t, encoder: none}
instructions:
  I: {size: $(4 / 0)}
# expect 4:17: error: division by zero
