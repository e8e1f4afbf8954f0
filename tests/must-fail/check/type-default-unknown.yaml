format: 1
target: {name: t, encoder: none}
operand_types:
  mode: {kind: imm, bits: 2, values: [up, down], default: donw}
# expect 4:59: error: no value named 'donw'
# expect-also: did you mean 'down'
