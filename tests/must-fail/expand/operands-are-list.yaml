format: 1
target: {name: t, encoder: none}
instructions:
  I: {ins: [GPR]}
# expect 4:12: error: ins must be a mapping, not a list
