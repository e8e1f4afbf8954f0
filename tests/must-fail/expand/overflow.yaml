format: 1
target: {name: t, encoder: none}
instructions:
  I: {size: $(0xffffffffffffffff + 1)}
# expect 4:34: error: does not fit in 64 bits
