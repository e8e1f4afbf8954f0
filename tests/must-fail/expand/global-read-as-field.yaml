format: 1
target: {name: t, encoder: none}
let: {bits: 8}
operand_types:
  imm: {kind: imm, bits: 4, doc: $(bits) bits}
# expect 3:13: error: the variable 'bits' is named like a field of an operand type
