format: 1
target: {name: t, encoder: none}
instructions:
  LOAD: {for: {w: [b, h]}}
# expect 4:3: error: this entry makes 'LOAD' twice
