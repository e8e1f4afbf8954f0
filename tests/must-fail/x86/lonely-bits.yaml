# Bits that only qualify another.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a
    type: [T_B32]
    encoding: {opcode: 1}
  B:
    asm: b
    type: [T_NF]
    encoding: {opcode: 2}
  C:
    asm: c
    type: [T_EVEX, T_N_VL]
    encoding: {opcode: 3}
  D:
    asm: d
    type: [T_FP16]
    encoding: {opcode: 4}
# expect 7:12: error: T_B32 has no meaning without T_EVEX
# expect 11:12: error: T_NF has no meaning without T_APX
# expect 15:20: error: T_N_VL has no meaning without one of T_N1
# expect 19:12: error: T_FP16 has no meaning without T_0F
