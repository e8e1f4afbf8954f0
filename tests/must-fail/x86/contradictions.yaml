# Bits of different fields that cannot both hold.
format: 1
include: [base.inc.yaml]
instructions:
  A:
    asm: a
    type: [T_YMM, T_L0]
    encoding: {opcode: 1}
  B:
    asm: b
    type: [T_EVEX, T_ER_Z, T_SAE_Z]
    encoding: {opcode: 2}
  C:
    asm: c
    type: [T_EVEX, T_N_VL, T_DUP]
    encoding: {opcode: 3}
# expect 7:19: error: T_L0 contradicts T_YMM
# expect 11:28: error: T_SAE_Z contradicts T_ER_Z
# expect 15:28: error: T_DUP contradicts T_N_VL
