# Two values of one field of the type bits are not a third value.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a
    type: [T_EVEX, T_N1, T_N2]
    encoding: {opcode: 1}
  B:
    asm: b
    type: [T_EVEX, T_B32, T_B64]
    encoding: {opcode: 2}
  C:
    asm: c
    type: [T_66, T_F3]
    encoding: {opcode: 3}
  D:
    asm: d
    type: [T_MAP5, T_0F38]
    encoding: {opcode: 4}
  E:
    asm: e
    type: [T_W0, T_W1]
    encoding: {opcode: 5}
# expect 7:26: error: T_N2 contradicts T_N1
# expect 11:27: error: T_B64 contradicts T_B32
# expect 15:18: error: T_F3 contradicts T_66
# expect 19:20: error: T_0F38 contradicts T_MAP5
# expect 23:18: error: T_W1 contradicts T_W0
