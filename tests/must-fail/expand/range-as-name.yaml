format: 1
target: {name: t, encoder: none}
registers:
  X0..X3: {number: 0}
# expect 4:3: error: name cannot be a range
# expect-also: repeat the entry with 'for'
