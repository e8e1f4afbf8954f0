format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}, F0: {}}
register_classes:
  GPR: {bits: 32, members: [R0, R1]}
  FPR: {bits: 64, members: [F0]}
operand_types: {imm: {kind: imm, bits: 8}}
instructions:
  C_ADD: {}
  C.ADD: {}
# expect 10:3: error: two names become the C identifier T_C_ADD
# expect-also: the other is here
