format: 1
target: {name: t}
operand_types:
  step: {kind: imm, bits: 8, signed: true, values: {back: 0xffffffffffffffff}}
# expect 4:59: error: outside
