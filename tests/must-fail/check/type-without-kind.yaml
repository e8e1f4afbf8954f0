format: 1
target: {name: t, encoder: none}
operand_types:
  simm: {bits: 12}
# expect 4:3: error: needs 'kind'
