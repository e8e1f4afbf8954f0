format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}, F0: {}}
register_classes:
  GPR: {bits: 32, members: [R0, R1]}
  FPR: {bits: 64, members: [F0]}
operand_types: {imm: {kind: imm, bits: 8}}
instructions:
  MUL: {outs: {rd: GPR}, ins: {rs: GPR}, early_clobber: [rs]}
# expect 9:58: error: only an output
