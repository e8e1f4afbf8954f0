# Population counts and the bit shuffle.
defaults: {let: {unit: BitCount}}

instructions:
  VPOPCNTB:     {is: [Packed, Unary],          opcode: 0x54, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0],        evex: AVX512_BITALG}
  VPOPCNTW:     {is: [Packed, Unary],          opcode: 0x54, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1],        evex: AVX512_BITALG}
  VPOPCNTD:     {is: [Packed, Unary],          opcode: 0x55, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0, T_B32], evex: AVX512_VPOPCNTDQ}
  VPOPCNTQ:     {is: [Packed, Unary],          opcode: 0x55, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW1, T_B64], evex: AVX512_VPOPCNTDQ}
  VPSHUFBITQMB: {is: [Packed, Binary, ToMask], opcode: 0x8F, type: [T_66, T_0F38, T_YMM, T_MUST_EVEX, T_EW0],        evex: AVX512_BITALG}
