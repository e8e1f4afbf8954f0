format: 1
target: {name: t, encoder: none}
operand_types:
  address: {kind: mem, signed: true}
# expect 4:32: error: no meaning for kind mem
