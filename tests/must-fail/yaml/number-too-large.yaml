format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {size: 0x10000000000000000}
# expect 4:15: error: does not fit in 64 bits
