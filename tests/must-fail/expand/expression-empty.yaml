format: 1
target: {name: t, encoder: none}
instructions:
  I: {doc: $()}
# expect 4:14: error: expected a name, a number or 'text'
