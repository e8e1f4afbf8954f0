format: 1
target: {name: t, encoder: none}
operand_types:
  big: {kind: imm, bits: 65}
# expect 4:26: error: outside 1..64
