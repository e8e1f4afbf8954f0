format: 1
target: {name: t, encoder: none}
templates:
  T: {size: 4}
instructions:
  I: {}
# expect 4:3: warning: nothing uses the template 'T' [unused-template]
