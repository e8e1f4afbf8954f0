format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}, F0: {}}
register_classes:
  GPR: {bits: 32, members: [R0, R1]}
  FPR: {bits: 64, members: [F0]}
operand_types: {GPR: {kind: imm}}
# expect 7:17: error: both an operand type and a register class
