format: 1
target: {name: t, encoder: none}
instructions:
  ADD: {}
instructions:
  SUB: {}
# expect 5:1: error: duplicate key 'instructions'
