# Prefixes that a form cannot take.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a $d, $s
    outs: {d: E}
    ins: {s: E}
    encoding: {opcode: 1, prefixes: [lock], reg: d, rm: s}
  B:
    asm: b
    type: [T_F3]
    encoding: {opcode: 2, prefixes: [rep]}
# expect 9:37: error: lock faults without a memory operand
# expect 13:37: error: cannot take rep or repne
