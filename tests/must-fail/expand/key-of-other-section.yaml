format: 1
target: {name: t, encoder: none}
registers:
  R0: {number: 0, size: 4}
# expect 4:19: error: unknown key 'size' for a register
