format: 1
target: {name: t, encoder: none}
operand_types:
  imm$(bits): {for: {bits: [8, 16]}, kind: imm}
# expect 4:22: error: the variable 'bits' is named like a field of an operand type
