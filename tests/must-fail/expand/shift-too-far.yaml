format: 1
target: {name: t, encoder: none}
instructions:
  I: {size: $(1 << 64)}
# expect 4:17: error: from 0 to 63
