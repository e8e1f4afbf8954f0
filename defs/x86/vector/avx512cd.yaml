# Conflict detection.
defaults: {let: {evex: AVX512CD}}

instructions:
  VPCONFLICTD:     {is: [Packed, Unary],    opcode: 0xC4, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32], unit: Gather}
  VPCONFLICTQ:     {is: [Packed, Unary],    opcode: 0xC4, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64], unit: Gather}
  VPLZCNTD:        {is: [Packed, Unary],    opcode: 0x44, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32], unit: BitCount}
  VPLZCNTQ:        {is: [Packed, Unary],    opcode: 0x44, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64], unit: BitCount}
  VPBROADCASTMB2Q: {is: [Packed, FromMask], opcode: 0x2A, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW1]}
  VPBROADCASTMW2D: {is: [Packed, FromMask], opcode: 0x3A, type: [T_F3, T_0F38, T_YMM, T_MUST_EVEX, T_EW0]}
