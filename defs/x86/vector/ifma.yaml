# Products of 52-bit integers, added to the destination.
defaults: {let: {vex: AVX_IFMA, evex: AVX512_IFMA}}

instructions:
  VPMADD52LUQ: {is: [Packed, Ternary, IntProduct, LateVex, Commutes], opcode: 0xB4, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
  VPMADD52HUQ: {is: [Packed, Ternary, IntProduct, LateVex, Commutes], opcode: 0xB5, type: [T_66, T_0F38, T_W1, T_YMM, T_EVEX, T_EW1, T_B64]}
