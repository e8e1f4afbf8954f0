format: 1
target: {name: t, encoder: none}
instructions:
  - ADD: {}
# expect 4:3: error: 'instructions' must be a mapping, not a list
