format: 1
target: {name: t, encoder: none}
operand_types:
  simm: {kind: imm, signed: yes}
# expect 4:29: error: must be true or false
