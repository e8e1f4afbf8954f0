# An extension of the shipped x86 that keeps to the reserved names and bits. Frozen.
format: 1
include: [x86/x86.yaml]
ts_flags: {X_Unit: {bits: 63..48}}
instructions:
  X_COUNT: {is: [Op, WordOrWider, WritesReg, ReadsRm], opcode: 0x0A, type: [T_0F]}
  X_VMIX:  {is: [Packed, Binary, FloatAdd], opcode: 0x01, type: [T_F2, T_MAP6, T_YMM, T_MUST_EVEX, T_EW0, T_B32]}
