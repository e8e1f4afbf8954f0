format: 1
target: {name: t, encoder: none}
templates:
  T: {params: [opcode]}
  U: {}
instructions:
  A: {let: {t: U}, is: $(t), opcode: 1}
# expect 7:30: error: unknown key 'opcode'
