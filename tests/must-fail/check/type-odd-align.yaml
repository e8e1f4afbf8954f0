format: 1
target: {name: t, encoder: none}
operand_types:
  offset: {kind: imm, bits: 8, align: 3}
# expect 4:39: error: not a power of two
