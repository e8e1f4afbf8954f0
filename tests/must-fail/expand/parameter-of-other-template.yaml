format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [opcode]}
instructions:
  A: {opcode: 1}
# expect 6:7: error: unknown key 'opcode'
# expect-also: a template that this entry does not use
