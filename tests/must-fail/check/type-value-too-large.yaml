format: 1
target: {name: t, encoder: none}
operand_types:
  mode: {kind: imm, bits: 2, values: {up: 3, down: 4}}
# expect 4:52: error: 'down' is 4
# expect-also: 0..3
