format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}, F0: {}}
register_classes:
  GPR: {bits: 32, members: [R0, R1]}
  FPR: {bits: 64, members: [F0]}
operand_types: {imm: {kind: imm, bits: 8}}
instructions:
  A: {flags: [Lode]}
  B: {size: big}
# expect 9:15: error: unknown flag
# expect 10:13: error: size
