# Conversion between half and single precision.
defaults: {let: {vex: F16C}}

instructions:
  VCVTPH2PS: {is: [Packed, Unary, Half, Convert],       opcode: 0x13, type: [T_66, T_0F38, T_W0, T_YMM, T_EVEX, T_EW0, T_N8, T_N_VL, T_SAE_Y]}
  VCVTPS2PH: {is: [Packed, Output, Half, Imm, Convert], opcode: 0x1D, type: [T_66, T_0F3A, T_W0, T_YMM, T_EVEX, T_EW0, T_N8, T_N_VL, T_SAE_Y, T_M_K]}
