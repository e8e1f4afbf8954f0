# Byte permutes.
defaults: {let: {evex: AVX512_VBMI}}

instructions:
  VPERMB:         {is: [Packed, Binary, Shuffle],  opcode: 0x8D, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPERMI2B:       {is: [Packed, Ternary, Shuffle], opcode: 0x75, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPERMT2B:       {is: [Packed, Ternary, Shuffle], opcode: 0x7D, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
  VPMULTISHIFTQB: {is: [Packed, Binary, Shuffle],  opcode: 0x83, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64]}
