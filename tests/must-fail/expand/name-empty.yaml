format: 1
target: {name: t, encoder: none}
instructions:
  "": {}
# expect 4:3: error: name cannot be empty
