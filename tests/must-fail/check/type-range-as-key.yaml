format: 1
target: {name: t}
operand_types:
  csr: {kind: imm, bits: 8, values: {hpm3..hpm31: 3}}
# expect 4:38: error: one name, not a range
