format: 1
target: {name: t, encoder: none}
instructions:
  A: {let: {type: x}}
# expect 4:13: error: the variable 'type' is named like a field
