format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}, F0: {}}
register_classes:
  GPR: {bits: 32, members: [R0, R1]}
  FPR: {bits: 64, members: [F0]}
operand_types: {imm: {kind: imm, bits: 8}}
instructions:
  A: {relations: {inverse: B}}
  B: {relations: {inverse: C}}
  C: {}
# expect 9:18: error: the inverse of that is C
