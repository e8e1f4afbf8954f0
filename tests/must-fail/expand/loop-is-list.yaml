format: 1
target: {name: t, encoder: none}
instructions:
  I: {for: [a, b]}
# expect 4:12: error: 'for' must be a mapping
