format: 1
target: {name: t, encoder: none}
templates:
  T: {for: {w: [8, 16]}}
instructions:
  I: {is: T}
# expect 4:7: error: a template cannot have 'for'
