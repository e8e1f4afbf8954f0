format: 1
target: {name: t, encoder: none}
registers: {R0: {}, R1: {}, F0: {}}
register_classes:
  GPR: {bits: 32, members: [R0, R1]}
  FPR: {bits: 64, members: [F0]}
operand_types: {imm: {kind: imm, bits: 8}}
instructions:
  STORE: {ins: {data: GPR, at: GPR}, memory: {base: at, bytes: 4}}
# expect 9:46: warning: neither MayLoad nor MayStore
