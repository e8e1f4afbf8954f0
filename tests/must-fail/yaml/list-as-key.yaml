format: 1
target: {name: t, encoder: none}
instructions:
  ADD:
    encoding:
      [7, 0]: 1
# expect 6:7: error: a key must be text, not a list
